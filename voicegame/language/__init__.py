"""One phrase file a language: text to intent, and facts to sentences."""
