import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { inScratchFolder } from '../../adapters/storage.ts'
import type { Upload } from '../../features/platform/uploads/upload-endpoints.ts'

/** Hands a file made here to one of the shop's upload actions, as if staff had sent it. */
export function asUpload<Result>(
  { name, bytes, data }: { name: string; bytes: Buffer; data: Upload['data'] },
  action: (upload: Upload) => Promise<Result>,
): Promise<Result> {
  return inScratchFolder(async (scratch) => {
    const file = { path: path.join(scratch, 'upload'), name, declaredType: '', size: bytes.length }
    await writeFile(file.path, bytes)
    return action({ file, data, scratch })
  })
}
