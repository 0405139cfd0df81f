// What the build supplies, and browser features that TypeScript does not know yet.
/** `files` has the hash of each path, in the form that `integrity` takes. */
declare const BUILD: { folder: string; files: Record<string, string> };
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;

/** What a worker tells `boot.js` once it has its files, or knows that it cannot get one. */
interface LoadReport {
  missingFile: string | null;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}
interface FileSystemDirectoryHandle {
  requestPermission?(): Promise<PermissionState>;
}
interface Window {
  launchQueue?: { setConsumer(consumer: (launch: { files: FileSystemFileHandle[]; targetURL?: string }) => void): void };
}
