/** A page's drafts are at its own path after this. A form is posted here to be previewed. */
export const PREVIEW_PATH = '/preview'

/** The empty static page that the CMS frames, and that asks for a preview as the form changes. */
export const PREVIEW_PANE = '/preview-pane'
