// The page's security policy forbids eval, which zod would try as it makes its first schema.
// This is `z.config`, without loading zod before the first screen.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
