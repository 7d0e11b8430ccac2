import type { Rule } from 'eslint'
import type { Type } from 'typescript'
import { type Feature, TOO_NEW } from './browser-features.ts'

const byName = Map.groupBy(TOO_NEW, ({ name }) => name)

/** `HTMLInputElement` gives itself, `HTMLElement`, `Element` and so on. */
function interfacesOf(type: Type): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap(interfacesOf)
  const bases = ((type as any).target ?? type).getBaseTypes() ?? []
  const name = type.getSymbol()?.name.replace(/^Readonly|Object$(?<=Iterator.*)/, '')
  return [name ?? '', ...bases.flatMap(interfacesOf)]
}

/**
 * Refuses a global or a member that a supported browser lacks, by MDN's data. It goes by types, since
 * `size` is old on a `Map` and new on `URLSearchParams`. An optional call, as in `a.b?.()`, is let through.
 */
export const supportedBrowsers: Rule.RuleModule = {
  create(context) {
    const { program, getTypeAtLocation } = context.sourceCode.parserServices
    const checker = program.getTypeChecker()
    function refuse(node, feature: Feature | undefined) {
      if (!feature || (node.parent.callee === node && node.parent.optional)) return
      const { owner, name, lacking } = feature
      context.report({ node, message: `${owner}.${name} is missing from ${lacking.join(', ')}.` })
    }

    return {
      MemberExpression(node: any) {
        const candidates = node.computed ? undefined : byName.get(node.property.name)
        if (!candidates) return
        const type = checker.getApparentType(getTypeAtLocation(node.object).getNonNullableType())
        const named = node.object.name ?? node.object.property?.name
        const isMeant = ({ owner, isStatic }: Feature) =>
          isStatic ? owner === named : interfacesOf(type).includes(owner)
        refuse(node, candidates.find(isMeant))
      },
      'Program:exit'() {
        const { through, variables } = context.sourceCode.scopeManager.globalScope!
        const uses = [...through, ...variables.flatMap(({ references }) => references)]
        for (const { identifier, isValueReference } of uses as any[]) {
          const global = byName.get(identifier.name)?.find(({ owner }) => owner === 'Window')
          if (isValueReference) refuse(identifier, global)
        }
      },
      'Literal[regex.flags=/v/]'(node) {
        context.report({ node, message: 'The v flag is missing from safari 16.4, chrome 111.' })
      },
    }
  },
}
