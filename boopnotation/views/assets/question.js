// A dialog whose answers are buttons.

/** @param {string} question @param {HTMLElement[]} answers */
function askQuestion(question, answers) {
  byId("asked").textContent = question;
  byId("answers").replaceChildren(...answers);
  byId("unasked").textContent = answers.length ? "Cancel" : "Close";
  byId("question").showModal();
}
byId("answers").onclick = (event) => controlAt(event.target) && byId("question").close();

