"""The open question, who may answer it and until when; replies; repairs."""
