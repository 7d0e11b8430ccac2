export const SONG_KIND_LABELS = { song: 'Song', instrumental: 'Instrumental' }
export type SongKind = keyof typeof SONG_KIND_LABELS

/** Only a delivered file reaches the customer. */
export const SONG_STATE_LABELS = {
  waiting: 'Waiting for check',
  sent_back: 'Sent back',
  delivered: 'Delivered',
  replaced: 'Replaced',
}
export type SongState = keyof typeof SONG_STATE_LABELS
