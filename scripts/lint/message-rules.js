const visibleAttribute = /\s(?:aria-label|alt|content|help-text|label|placeholder|summary|title)="([^"]*)"/g;
const word = /\p{L}{2}/u;

const noHardCodedText = {
  meta: { messages: { found: 'Visible text "{{text}}" must be a message.' } },
  create: (context) => ({
    TaggedTemplateExpression(node) {
      if (node.tag.name !== 'html' && node.tag.name !== 'svg') return;
      const markup = node.quasi.quasis.map((part) => part.value.raw).join('0');
      const attributes = [...markup.matchAll(visibleAttribute)].map((match) => match[1]);
      const text = [...markup.split(/<[^>]*>|&\w+;/), ...attributes].find((part) => word.test(part));
      if (text) context.report({ node, messageId: 'found', data: { text: text.trim() } });
    },
  }),
};

const messageComment = {
  meta: { messages: { missing: 'Tell the translator where this text shows, in a /** comment */ above it.' } },
  create: (context) => ({
    'CallExpression[callee.name="messages"] > ObjectExpression > Property'(node) {
      if (context.sourceCode.getCommentsBefore(node).length === 0) context.report({ node, messageId: 'missing' });
    },
  }),
};

export default { rules: { 'no-hard-coded-text': noHardCodedText, 'message-comment': messageComment } };
