// The modules that plugins.js makes up.

/** The engine, "plain" or "gzipped". It is inlined so that no host has to serve it. */
declare module "wasm:*" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
declare module "descriptors:" {
  const tasks: import("../engine/types.js").Task[];
  export default tasks;
}
declare module "version:" {
  const version: string;
  export default version;
}
declare module "programs:" {
  const byTaskAndPath: Record<string, Record<string, string>>;
  export default byTaskAndPath;
}
declare module "c-sources:" {
  const byPath: Record<string, string>;
  export default byPath;
}
declare module "bundle:*" {
  const script: string;
  export default script;
}
declare module "text:*" {
  const text: string;
  export default text;
}
declare module "tasks:messages.js" {
  const byTask: Record<string, Record<"en" | "nb", import("../engine/wording.js").TaskMessages>>;
  export default byTask;
}
declare module "tasks:samples.js" {
  const byTask: Record<string, import("../tasks/types.js").Sample[]>;
  export default byTask;
}
declare module "tasks:text.js" {
  const byTask: Record<string, Record<"en" | "nb", import("../tasks/types.js").TaskText>>;
  export default byTask;
}
declare module "tasks:view.js" {
  const byTask: Record<string, import("../draw/view.js").View>;
  export default byTask;
}
declare module "tasks:learn.js" {
  const byTask: Record<string, import("../tasks/types.js").Lesson>;
  export default byTask;
}

// Only workers have this, and their types cannot be loaded beside the DOM's.
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
