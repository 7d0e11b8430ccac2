import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, resolve } from 'node:path'

/** @returns {string[]} */
export function pathFolders() {
  return (process.env.PATH ?? '').split(delimiter).filter(Boolean)
}

/**
 * Every runnable file of this name in these folders, in their order.
 * @param {string} name
 * @param {string[]} folders
 * @returns {string[]}
 */
export function findPrograms(name, folders = pathFolders()) {
  return [...new Set(folders.map((folder) => resolve(folder, name)))].filter((file) => {
    try {
      accessSync(file, constants.X_OK)
      return statSync(file).isFile()
    } catch {
      return false
    }
  })
}
