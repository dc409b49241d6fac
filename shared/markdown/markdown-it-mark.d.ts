declare module 'markdown-it-mark' {
  export default function mark(markdown: import('markdown-it').MarkdownIt): void;
}
