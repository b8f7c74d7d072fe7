/** A file's text. `FileReader` follows a byte-order mark, which `Blob.text` does not. It rejects with a `DOMException`. */
export const textOf = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
