import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { unpackSource } from '../../bin/unpack-source.js'
import { scratchFolder } from '../support/scratch.ts'

test('each installed version runs from a copy of its own, with its lockfile', () => {
  const [source, workDir] = [scratchFolder(), scratchFolder()]
  for (const folder of ['cms', 'node_modules']) mkdirSync(join(source, folder))
  writeFileSync(join(source, 'cms/main.ts'), 'first')
  writeFileSync(join(source, 'node_modules/other.js'), '')
  expect(() => unpackSource(source, workDir)).toThrow('lacks its lockfile')

  writeFileSync(join(source, 'packed-lock.json'), 'locked')
  const first = unpackSource(source, workDir)
  expect(readFileSync(join(first, 'package-lock.json'), 'utf8')).toBe('locked')
  expect(existsSync(join(first, 'node_modules'))).toBe(false)
  expect(unpackSource(source, workDir)).toBe(first)

  writeFileSync(join(source, 'cms/main.ts'), 'second')
  const copies = [first, unpackSource(source, workDir)]
  expect(copies.map((copy) => readFileSync(join(copy, 'cms/main.ts'), 'utf8'))).toEqual([
    'first',
    'second',
  ])
})
