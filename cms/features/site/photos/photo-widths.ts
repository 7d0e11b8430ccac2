export const WIDTHS = { thumbnail: 160, small: 400, medium: 720, large: 1080 }
