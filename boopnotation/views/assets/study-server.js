// Asking the server, which may take long over an answer.

/**
 * Null after a refusal, which is told.
 * @template {keyof StudyAnswers} Job @param {Job} job @param {object} body @returns {Promise<StudyAnswers[Job] | null>}
 */
async function request(job, body, onRefusal = tell) {
  try {
    const response = await fetch(`/api/study/${job}`, { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
    if (response.ok) return await (job === "write" ? response.blob() : response.json());
    onRefusal((await response.json()).error);
  } catch {
    onRefusal(`The server does not answer. Your work is still here, and Download works without it.${SETTING.saves ? " To save, start boop study again with the same files." : ""}`);
  }
  return null;
}

