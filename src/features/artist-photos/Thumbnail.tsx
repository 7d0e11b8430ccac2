import { useEffect, useRef, type ReactElement } from 'react'

const [WIDTH, HEIGHT] = [160, 200]

/** A small copy of a chosen file. It stays blank for a format that this browser cannot show. */
export function Thumbnail({ file }: { file: File }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    createImageBitmap(file, { resizeWidth: WIDTH * 2, resizeQuality: 'high' }).then(
      (image) => {
        const scale = Math.max(WIDTH / image.width, HEIGHT / image.height)
        const [width, height] = [image.width * scale, image.height * scale]
        const pen = canvas.current?.getContext('2d')
        pen?.drawImage(image, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height)
        image.close()
      },
      () => undefined,
    )
  }, [file])
  return (
    <canvas
      ref={canvas}
      width={WIDTH}
      height={HEIGHT}
      aria-hidden
      className="bg-sand w-16 rounded-md sm:w-20"
    />
  )
}
