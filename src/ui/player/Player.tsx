import { createElement, useEffect, useMemo, type ReactElement } from 'react'
import { playerControls, type PlayerProps } from './controls.ts'
import { defineSongPlayer } from './song-player.ts'

export function Player({ title, track }: PlayerProps): ReactElement {
  useEffect(defineSongPlayer, [])
  const html = playerControls({ title, track })
  // React rewrites the inside whenever this object is a new one, which would stop the song.
  const inside = useMemo(() => ({ __html: html }), [html])
  return createElement('song-player', {
    key: track.url,
    'data-src': track.url,
    'data-title': title,
    dangerouslySetInnerHTML: inside,
  })
}
