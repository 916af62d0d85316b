import { DATA_ELEMENT } from "../page_data.ts";
import { App } from "./app.ts";
import { byId } from "../../screen/dom.ts";

new App(JSON.parse(byId(DATA_ELEMENT).textContent));
