import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { projectRoot } from '../../cms/adapters/paths.ts'

const read = (file) => readFileSync(join(projectRoot, file), 'utf8')

// Payload silently draws its own component in place of one that the map lacks.
test("every admin component that the config names is in the CMS's import map", () => {
  const importMap = read('cms/app/(payload)/cms/importMap.js')
  const named = globSync(['cms/*.ts', 'cms/features/**/*.ts'], { cwd: projectRoot }).flatMap(
    (file) => read(file).match(/\/features\/[\w/-]+\.tsx#\w+/g) ?? [],
  )
  expect(named.length).toBeGreaterThan(10)
  expect(named.filter((path) => !importMap.includes(`"${path}"`))).toEqual([])
})
