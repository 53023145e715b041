import {
  type DocumentNode,
  GraphQLIncludeDirective,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  GraphQLSkipDirective,
  getArgumentValues,
  getDirectiveValues,
  getNamedType,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from "graphql"
import { Violation } from "../model/basics.ts"

const MOST_NODES = 500_000

/** Enforces the limits that the schema can't express, and prices an operation by GitHub's published formula. */
export function measure(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Record<string, unknown>,
) {
  const fragments = document.definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION)
  let [requests, nodeCount] = [0, 0]

  /** The fields that a selection asks for, through its fragments. */
  function* fieldsOf({ selections }: SelectionSetNode, parent: GraphQLNamedType) {
    for (const node of selections) {
      if (getDirectiveValues(GraphQLSkipDirective, node, variables)?.if) continue
      if (getDirectiveValues(GraphQLIncludeDirective, node, variables)?.if === false) continue
      if (node.kind === Kind.FIELD) {
        if (node.selectionSet && !node.name.value.startsWith("__"))
          yield { node, field: (parent as GraphQLObjectType).getFields()[node.name.value] }
        continue
      }
      const { selectionSet, typeCondition } =
        node.kind === Kind.INLINE_FRAGMENT ? node : fragments.find(({ name }) => name.value === node.name.value)
      yield* fieldsOf(selectionSet, typeCondition ? schema.getType(typeCondition.name.value) : parent)
    }
  }

  function walk(selection: SelectionSetNode, parent: GraphQLNamedType, times: number) {
    for (const { node, field } of fieldsOf(selection, parent)) {
      const type = getNamedType(field.type)
      let size = 1
      if (type.name.endsWith("Connection")) {
        const listsNodes = [...fieldsOf(node.selectionSet, type)].length > 0
        size = pageSize(field.name, getArgumentValues(field, node, variables), listsNodes)
        requests += times
        nodeCount += times * size
      }
      walk(node.selectionSet, type, times * size)
    }
  }

  walk(operation.selectionSet, schema.getRootType(operation.operation), 1)
  if (nodeCount > MOST_NODES)
    throw new Violation(`This query requests up to ${nodeCount} possible nodes, past the limit of ${MOST_NODES}.`)
  return { cost: Math.max(1, Math.round(requests / 100)), nodeCount }
}

function pageSize(name: string, { first, last }: { first?: number; last?: number }, listsNodes: boolean) {
  const given = [first, last].filter((count) => typeof count === "number")
  if (given.length === 2) throw new Violation(`Passing both \`first\` and \`last\` to \`${name}\` is not supported.`)
  if (given.length === 0 && listsNodes)
    throw new Violation(`You must provide a \`first\` or \`last\` value to paginate the \`${name}\` connection.`)
  const [size = 0] = given
  if (size < 0 || size > 100) throw new Violation(`Requesting ${size} records on \`${name}\` exceeds the limit of 100.`)
  return size
}
