// Starts Pyodide with our package in it. The site keeps this folder's scripts beside Pyodide's.

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

/** @param {string} name */
async function bytesOf(name) {
  const response = await fetch(beside(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

/** Returns the first message from the page, which has its `navigator.maxTouchPoints`.
 * @returns {Promise<{touchPoints: number}>} */
const firstMessage = () =>
  new Promise((resolve) =>
    addEventListener("message", ({ data }) => resolve(data), { once: true }),
  );

/** @returns {Promise<any>} */
export async function startPython() {
  // Pyodide avoids wasm-gc on iOS, where it crashes. An iPad calls itself a Mac, so Pyodide looks for
  // a touch screen as it loads, but a worker's navigator does not tell of one.
  Object.assign(navigator, { maxTouchPoints: (await firstMessage()).touchPoints });
  return loadPython();
}

const loadPython = () =>
  new Promise((resolve, reject) => {
    // Pyodide would wait for ever after a failure here, and not every host knows this file's type.
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const response = await source;
        const typed = new Response(response.body, {
          headers: { "Content-Type": "application/wasm" },
        });
        const module = await WebAssembly.compileStreaming(typed);
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      } catch (error) {
        reject(error);
        throw error;
      }
    };
    const loading = import(beside("pyodide.js")).then(({ loadPyodide }) =>
      loadPyodide({ indexURL: beside("./") }),
    );
    Promise.all([loading, bytesOf("goingup.zip")])
      .then(([python, archive]) => {
        python.FS.writeFile("/goingup.zip", new Uint8Array(archive));
        python.runPython(UNPACK);
        Object.assign(self, { python }); // for the console, and the benchmark
        resolve(python);
      })
      .catch(reject);
  });

// Compiled modules can be loaded only from files.
const UNPACK = `
import os, site, zipfile
with zipfile.ZipFile("/goingup.zip") as archive:
    archive.extractall(site.getsitepackages()[0])
os.remove("/goingup.zip")
`;

/** Tells the page that this worker is of no more use. @param {unknown} error */
export const giveUp = (error) => postMessage({ channel: 0, kind: "broken", text: String(error) });
