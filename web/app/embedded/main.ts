// Starts the board that a blog holds in a frame. Unlike the app, it stores nothing.

import { fragmentHere } from "../../browser/context";
import { showEmbedded } from "../embed";

showEmbedded(document.body, fragmentHere());
