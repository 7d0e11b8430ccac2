const UNEXPECTED = 'An unexpected error occurred. Please try again.'

/** Rejects with the server's reason. It uses XHR because fetch cannot report an upload's progress. */
export function post(
  path: string,
  body: object,
  onProgress?: (share: number) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest()
    request.open('POST', path)
    request.responseType = 'json'
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total)
    request.onloadend = () => {
      const answer = request.response as { errors?: { message: string }[] } | null
      if (request.status >= 200 && request.status < 300) resolve()
      else reject(new Error(answer?.errors?.[0]?.message ?? UNEXPECTED))
    }
    if (body instanceof FormData) return request.send(body)
    request.setRequestHeader('content-type', 'application/json')
    request.send(JSON.stringify(body))
  })
}
