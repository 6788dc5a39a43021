"""Text to sound: the voice, the earcons, the public speaker and the private earphone."""
