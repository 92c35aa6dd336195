import { browserContext } from "../browser/context";
import { followStandings } from "./standings";

followStandings(document.body, browserContext());
