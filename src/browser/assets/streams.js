// It stands in for Node's `stream/web`, which `xz-decompress` asks for.

export const { ReadableStream } = globalThis;
