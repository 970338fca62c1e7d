/** package.json pins 1.5.1, which has no types, because loading 1.6.0 crashes Node 20. */
declare module "fs-native-extensions" {
  /** Takes an exclusive lock on the whole file, until it is closed. False if another holds one. */
  export function tryLock(fd: number, options?: { shared: boolean }): boolean;
}
