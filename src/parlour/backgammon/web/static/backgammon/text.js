/** Fills the `%(name)s` fields of a message from the server.
 * @param {string} message @param {Record<string, string | number>} fields */
export const fill = (message, fields) =>
  message.replace(/%\((\w+)\)s/g, (_, name) => String(fields[name]));
