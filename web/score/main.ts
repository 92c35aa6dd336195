import { folderContext } from "../browser/context";
import { mountScore } from "./score";

mountScore(document.body, folderContext());
