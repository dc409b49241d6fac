import { config } from 'zod';

// The page's security policy forbids eval, which zod would try as it makes its first schema.
config({ jitless: true });
