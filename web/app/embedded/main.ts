// Starts the board that other sites embed in an iframe. Unlike the app, it stores nothing.

import { fragmentHere } from "../../browser/context";
import { showEmbedded } from "../embed";

showEmbedded(document.body, fragmentHere());
