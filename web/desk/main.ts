import { folderContext } from "../browser/context";
import { mountDesk } from "./desk";

mountDesk(document.body, folderContext());
