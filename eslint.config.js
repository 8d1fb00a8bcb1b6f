import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['**/target/', 'test-results/', 'playwright-report/', '**/schema.d.ts']),
  {
    files: ['*.ts', 'web/art/**/*.ts', 'web/resolver/*.ts', 'web/offline/*.js', 'e2e/**/*.ts', 'openapi/bots/**/*.ts'],
    extends: [js.configs.recommended, typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // Coordinates and counts are written into markup and selectors throughout.
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    // tsc checks the names in these, as it does in TypeScript.
    files: ['web/offline/*.js'],
    rules: { 'no-undef': 'off' },
  },
);
