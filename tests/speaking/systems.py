"""The speech calls of macOS and Windows, faked beneath pyttsx3's real drivers for them.

A faked voice writes what it was asked for, as JSON, where the real one would write sound.
"""

import json
from pathlib import Path
from types import SimpleNamespace as Names

MAC_VOICES = {
    "com.apple.speech.synthesis.voice.Albert": "en_US",
    "com.apple.voice.compact.en-GB.Daniel": "en_GB",
    "com.apple.voice.compact.nb-NO.Nora": "nb_NO",
    "com.apple.voice.compact.en-US.Samantha": "en_US",
}
WINDOWS_VOICES = {
    rf"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices\Tokens\TTS_MS_{name}_11.0": language
    for name, language in (("EN-GB_HAZEL", "809"), ("EN-US_ZIRA", "409"))
}


class NSObject:
    @classmethod
    def alloc(cls):
        return cls.__new__(cls)

    def init(self):
        return self


class RunLoop:
    """Timers and the synthesiser's news arrive only while it runs, one in each turn."""

    def __init__(self):
        self.due = []
        self.stopper = None

    def limitDateForMode_(self, mode):
        return None

    def runMode_beforeDate_(self, mode, date):
        assert self.due, "the run loop would never end"
        self.due.pop(0)()
        return True


def macos():
    """Modules by name."""
    loop = RunLoop()

    class Stopper(NSObject):
        shouldStop = False

        def shouldRun(self):
            return not self.shouldStop

        @staticmethod
        def addRunLoopStopper_toRunLoop_(stopper, _):
            loop.stopper = stopper

        @staticmethod
        def removeRunLoopStopperFromRunLoop_(_):
            loop.stopper = None

    class Synthesizer(NSObject):
        availableVoices = staticmethod(lambda: MAC_VOICES)

        @staticmethod
        def attributesForVoice_(voice):
            return {"VoiceIdentifier": voice, "VoiceLocaleIdentifier": MAC_VOICES[voice]}

        def initWithVoice_(self, voice):
            self.settings, self.speaking = {"voice": voice, "rate": 175, "volume": 1}, None
            return self

        def __getattr__(self, name):
            if name.startswith("set"):
                return lambda value: self.settings.update({name[3:-1].lower(): value})
            return lambda: self.settings[name]

        def startSpeakingString_toURL_(self, text, path):
            path.write_bytes(b"")
            self.speaking = path

            def finish():
                if self.speaking == path:
                    path.write_text(json.dumps([text, self.voice(), self.rate()]))
                    self.speaking = None
                    self.delegate().speechSynthesizer_didFinishSpeaking_(self, True)

            loop.due.append(lambda: loop.due.append(finish))  # it takes longer than a timer of no length

        def stopSpeaking(self):
            self.speaking = None

    def timer(seconds, target, selector, info, repeats):
        loop.due.append(lambda: getattr(target, selector.replace(":", "_"))(None))

    helper = Names(PyObjCAppHelperRunLoopStopper=Stopper, stopEventLoop=lambda: loop.stopper.stop())
    return {
        "objc": Names(python_method=lambda method: method, super=super),
        "AppKit": Names(NSSpeechSynthesizer=Synthesizer),
        "Foundation": Names(
            NSURL=Names(fileURLWithPath_=Path),
            NSDate=Names(dateWithTimeIntervalSinceNow_=lambda seconds: None),
            NSDefaultRunLoopMode=None,
            NSObject=NSObject,
            NSRunLoop=Names(currentRunLoop=lambda: loop),
            NSTimer=Names(scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_=timer),
        ),
        "PyObjCTools": Names(AppHelper=helper),
        "PyObjCTools.AppHelper": helper,
    }


def windows():
    """Modules by name. Like most Windows, it has English voices only."""
    tokens = [
        Names(Id=name, GetDescription=name.title, GetAttribute={"Language": language}.get)
        for name, language in WINDOWS_VOICES.items()
    ]

    class SpVoice:
        Voice, AudioOutputStream = tokens[0], None

        def GetVoices(self):
            return tokens

        def Speak(self, text):
            self.AudioOutputStream.path.write_text(json.dumps([text, self.Voice.Id, self.Rate]))

    class SpFileStream:
        def Open(self, path, mode):
            self.path = Path(path)

        def close(self):
            pass

    client = Names(
        CreateObject=lambda name: {"sapi.spvoice": SpVoice, "sapi.spfilestream": SpFileStream}[name.lower()](),
        GetEvents=lambda source, sink: None,
    )
    return {
        "comtypes": Names(client=client),
        "comtypes.client": client,
        "comtypes.gen": Names(SpeechLib=Names(SSFMCreateForWrite=3)),
        "pythoncom": Names(PumpWaitingMessages=iter(range(100)).__next__),  # a loop that would never end fails instead,
    }
