// What the build supplies, and browser features that TypeScript does not know yet.
declare const BUILD: { folder: string; files: string[] };
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}
interface FileSystemDirectoryHandle {
  requestPermission?(): Promise<PermissionState>;
}
interface Window {
  launchQueue?: { setConsumer(consumer: (launch: { files: FileSystemFileHandle[] }) => void): void };
}
