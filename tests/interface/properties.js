// The properties that exports give to maps, tilesets, tiles and objects. The rest of those files is their editors' format.

/**
 * @param {unknown} value
 * @param {string} owner The key of the list that holds it.
 * @returns {Generator<string>}
 */
function* tiledJsonLines(value, owner) {
  if (!(value instanceof Object)) return;
  for (const [key, inner] of Object.entries(value)) {
    if (key === "properties") for (const { name, type } of inner) yield `${owner} property ${name}: ${type}`;
    else yield* tiledJsonLines(inner, Array.isArray(value) ? owner : key);
  }
}

/** @param {string} text */
function* tiledXmlLines(text) {
  const open = [];
  for (const [tag, element] of text.matchAll(/<\/?(\w+)[^>]*>/g)) {
    const attribute = (/** @type {string} */ key) => tag.match(` ${key}="([^"]*)"`)?.[1];
    if (element === "property") yield `${open.at(-2)} property ${attribute("name")}: ${attribute("type") ?? "string"}`;
    if (tag.startsWith("</")) open.pop();
    else if (!tag.endsWith("/>")) open.push(element);
  }
}

/** @param {string} value */
function godotType(value) {
  if (/^-?\d+$/.test(value)) return "int";
  return { '"': "String", "{": "Dictionary" }[value[0]] ?? value.split("(")[0];
}

/** @param {string} text */
function* sceneLines(text) {
  for (const node of text.split("\n[node ")) {
    const type = node.match(/ type="(\w+)"/)?.[1];
    for (const [, name, value] of node.matchAll(/^metadata\/(\S+) = (.*)/gm)) yield `${type} metadata ${name}: ${godotType(value)}`;
  }
}

/** @param {string} text */
function* tileSetLines(text) {
  for (const [, layer, name, type] of text.matchAll(/^(custom_data_layer_\d+)\/name = "(.*)"\n\1\/type = (\d+)/gm)) {
    yield `${layer} ${name}: type ${type}`;
  }
}

/** @param {string} text */
function* ldtkLines(text) {
  const { levelFields, entities } = JSON.parse(text).defs;
  for (const field of levelFields) yield `level field ${field.identifier}: ${field.__type}`;
  for (const { fieldDefs } of entities) {
    for (const field of fieldDefs) yield `entity field ${field.identifier}: ${field.__type}`;
  }
}

/** @type {Record<string, (text: string) => Iterable<string>>} By extension. */
export const propertyReaders = {
  ".tmj": (text) => tiledJsonLines(JSON.parse(text), "map"),
  ".tmx": tiledXmlLines,
  ".tscn": sceneLines,
  ".tres": tileSetLines,
  ".ldtk": ldtkLines,
};
