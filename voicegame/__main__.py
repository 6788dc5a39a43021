from voicegame.cli.main import main

main()
