/** A stand-in that a demo shop runs for itself. Its first start gives it an address, which it keeps. */
export interface LocalService {
  start(): Promise<void>
  stop(): Promise<void>
}
