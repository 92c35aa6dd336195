import { folderContext } from "../browser/context";
import { mountHall } from "./hall";

mountHall(document.body, folderContext());
