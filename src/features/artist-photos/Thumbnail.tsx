import { useEffect, useRef, type ReactElement } from 'react'

/** Square, as the site crops it. */
const SIDE = 160

/** A small copy of a chosen file. It stays blank for a format that this browser cannot show. */
export function Thumbnail({ file }: { file: File }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    createImageBitmap(file, { resizeWidth: SIDE * 2, resizeQuality: 'high' }).then(
      (image) => {
        const scale = SIDE / Math.min(image.width, image.height)
        const [width, height] = [image.width * scale, image.height * scale]
        const pen = canvas.current?.getContext('2d')
        pen?.drawImage(image, (SIDE - width) / 2, (SIDE - height) / 2, width, height)
        image.close()
      },
      () => undefined,
    )
  }, [file])
  return (
    <canvas
      ref={canvas}
      width={SIDE}
      height={SIDE}
      aria-hidden
      className="bg-sand w-16 rounded-md sm:w-20"
    />
  )
}
