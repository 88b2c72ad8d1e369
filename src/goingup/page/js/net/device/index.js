// All that the page needs for tables on this device. A server's plain page never loads it.
export { engine, fetchFromDevice } from "./workers.js";
export { OnThisDevice, DeviceProgress } from "../../widgets/device-status.js";
export { DeviceSocket } from "./socket.js";
