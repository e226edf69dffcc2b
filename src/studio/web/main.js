import { mount } from "./app.js";
import { serverHost } from "./server-host.js";

mount(document.body, serverHost);
