/** Where the renderer put a page in its one file of output. It lists them in `<that file>.json`. */
export interface RenderedPage {
  /** As a file would be named: `/artists.html`, `/sitemap.xml`. */
  path: string
  sha256: string
  start: number
  length: number
}
