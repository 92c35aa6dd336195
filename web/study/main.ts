// Starts the study board, in place of the plain list that is shown without JavaScript.

import { browserContext } from "../browser/context";
import { partsIn } from "../ui/dom";
import { mountStudy } from "./study";

const { plain, given } = partsIn(document.body, { plain: "div", given: "script" });
const games = Array.from(plain.querySelectorAll("script"), ({ text }) => JSON.parse(text));
plain.hidden = true;
mountStudy(document.body, { ...browserContext(), ...JSON.parse(given.text), games });
