type Shape = {
  type?: string | string[];
  enum?: unknown[];
  properties?: Record<string, Shape>;
  required?: string[];
  items?: Shape;
  anyOf?: Shape[];
  oneOf?: Shape[];
};

interface Operation {
  'x-permission': string;
  parameters: { name: string; required?: boolean; schema: Shape }[];
  requestBody?: { content: Record<string, { schema: Shape }> };
  responses: { 200: { content: Record<string, { schema?: Shape }> } };
}

interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
}

/** What programs may rely on, a fact to a line, under the name of each call or of the command line. */
type Interface = Record<string, string[]>;

function factsOf(verb: 'takes' | 'gives', name: string, shape: Shape): string[] {
  const { type = [], enum: choices = [], properties = {}, required = [], items, anyOf = [], oneOf = [] } = shape;
  const isInput = verb === 'takes';
  return [
    // An answer that is never null any more breaks nobody.
    ...[type].flat().flatMap((one) => (isInput || one !== 'null' ? `${verb} ${name}: ${one}` : [])),
    ...choices.map((choice) => `${verb} ${name} = ${JSON.stringify(choice)}`),
    ...(isInput ? required.map((part) => `needs ${name}.${part}`) : []),
    ...Object.entries(properties).flatMap(([part, inner]) => factsOf(verb, `${name}.${part}`, inner)),
    ...(items ? factsOf(verb, `${name}[]`, items) : []),
    ...[...anyOf, ...oneOf].flatMap((other) => factsOf(verb, name, other)),
  ];
}

function factsOfCall({ 'x-permission': permission, parameters, requestBody, responses }: Operation): string[] {
  const query = {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
  const [body] = Object.values(requestBody?.content ?? {});
  const [answer] = Object.values(responses[200].content);
  return [
    `opens to ${permission}`,
    ...factsOf('takes', 'query', query),
    ...factsOf('takes', 'body', body?.schema ?? {}),
    ...factsOf('gives', 'result', answer?.schema?.properties?.result ?? {}),
  ];
}

export const interfaceOf = ({ paths }: OpenApi): Interface =>
  Object.fromEntries(
    Object.entries(paths).flatMap(([path, calls]) =>
      Object.entries(calls).map(([method, call]) => [`${method.toUpperCase()} ${path}`, factsOfCall(call)]),
    ),
  );

/** How a program that was written against `released` would fail today. */
export function findBreaks(released: Interface, today: Interface): string[] {
  return Object.entries(released).flatMap(([name, before]) => {
    const now = today[name];
    if (!now) return `${name} is gone`;
    const isNeed = (fact: string): boolean => fact.startsWith('needs ');
    // An optional part that is new may have needs of its own.
    const isInOldPart = (need: string): boolean => {
      const part = need.slice('needs '.length, need.lastIndexOf('.'));
      return part === 'query' || part === 'body' || before.includes(`takes ${part}: object`);
    };
    const lost = before.filter((fact) => !isNeed(fact) && !now.includes(fact));
    const demanded = now.filter((fact) => isNeed(fact) && !before.includes(fact) && isInOldPart(fact));
    return [...lost.map((fact) => `${name} no longer ${fact}`), ...demanded.map((fact) => `${name} now ${fact}`)];
  });
}
