/** The colours that follow the brand, as hex. Paper, ink, brass and the occasions' tints never do. */
export interface Palette {
  /** Links, buttons and focus on paper. */
  accent: string
  accentDeep: string
  /** The coloured band behind a first screen, and its surfaces, rules and quiet text. */
  band: string
  bandCard: string
  bandEdge: string
  bandLine: string
  bandMuted: string
  /** Links, buttons and focus on anything dark. */
  highlight: string
  highlightPale: string
  /** Ornament, which carries no text: the default logo, a record's label, a gift's ribbon. */
  mark: string
  label: string
  ribbon: string
}

export const PAPER = '#f7f1e6'
export const INK = '#211815'

/** What a shop starts with. `src/styles/tokens.css` has the same. */
export const OXBLOOD: Palette = {
  accent: '#7c1d27',
  accentDeep: '#58121a',
  band: '#58131c',
  bandCard: '#450e15',
  bandEdge: '#b98580',
  bandLine: '#85363d',
  bandMuted: '#ecd3c6',
  highlight: '#e2bd72',
  highlightPale: '#f0d59c',
  mark: '#b5372f',
  label: '#8f242c',
  ribbon: '#a52a31',
}

/** A preset is only a brand colour with a name. */
export const PRESET_COLOURS = {
  Oxblood: OXBLOOD.accent,
  Terracotta: '#a8481f',
  Forest: '#2a5c3c',
  Teal: '#0f6b6f',
  Midnight: '#27427a',
  Plum: '#68295c',
  Charcoal: '#34363a',
}

/** The palette as CSS declarations, such as `--color-accent-deep:#58121a`. */
export function paletteTokens(palette: Palette): string[] {
  return Object.entries(palette).map(
    ([name, colour]) =>
      `--color-${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}:${colour}`,
  )
}
