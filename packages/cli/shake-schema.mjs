// Two build plugins that together let the bundler drop the parts of Effect's Schema that machinist doesn't use.

// Effect declares each ready-made schema as a class that extends a call, and a bundler never drops such a class.
const droppableSchemas = {
  name: "droppable-schemas",
  transform: {
    filter: { id: /\/effect\/dist\/esm\/Schema\.js$/ },
    handler(code) {
      const classes = this.parse(code)
        .body.map((statement) => statement.declaration ?? statement)
        .filter((node) => node.type === "ClassDeclaration" && node.superClass?.type === "CallExpression")
      return classes.reduceRight(
        (text, { id, start, end }) =>
          `${text.slice(0, start)}const ${id.name} = /*#__PURE__*/ (() => ${text.slice(start, end)})();${text.slice(end)}`,
        code,
      )
    },
  },
}

// `const { Struct } = Schema` counts as a use of all of Schema, and `const Struct = Schema.Struct` doesn't.
const namedSchemas = {
  name: "named-schemas",
  transform: {
    filter: { id: /\.ts$/, code: "} = Schema\n" },
    handler: (code) =>
      code.replace(/^const \{([\w\s,:]+)\} = Schema$/gm, (_, names) =>
        [...names.matchAll(/(\w+)(?:: (\w+))?/g)]
          .map(([, name, alias]) => `const ${alias ?? name} = Schema.${name};`)
          .join(" "),
      ),
  },
}

export const shakeSchema = [droppableSchemas, namedSchemas]
