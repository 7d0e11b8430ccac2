/** A stand-in that a demo shop runs for itself. It keeps its address when started again. */
export interface LocalService {
  start(): Promise<void>
  stop(): Promise<void>
}
