// The microphone, and reading aloud.

const LONGEST_RECORDING_MS = 55000; // the server takes a minute at most
const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
const canListen = (onServer) => isSecureContext && Boolean(onServer ? navigator.mediaDevices : Recognition);

// Each way of listening gives {stop, heard}, where `heard` resolves to the text.
async function record(connection) {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const recorder = new MediaRecorder(stream);
  const stop = () => recorder.state === "recording" && recorder.stop();
  const recorded = new Promise((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
  recorder.start();
  setTimeout(stop, LONGEST_RECORDING_MS);
  recorded.then(() => stream.getTracks().forEach((track) => track.stop()));
  return { stop, heard: recorded.then((audio) => connection.transcribe(audio)) };
}

async function recognise(language) {
  const recognition = Object.assign(new Recognition(), { lang: WORDS[language]?.speech_code ?? language });
  const heard = new Promise((resolve, reject) => {
    recognition.onresult = ({ results }) => resolve(results[0][0].transcript);
    recognition.onerror = ({ error }) => (error === "no-speech" ? resolve("") : reject(new Error(error)));
    recognition.onend = () => resolve("");
  });
  recognition.start();
  return { stop: () => recognition.stop(), heard };
}

function readAloud({ speech, language }) {
  const lang = WORDS[language]?.speech_code ?? language;
  // A voice on the device, where there is one, so that the reply goes to no other server.
  const voice = speechSynthesis.getVoices().find((each) => each.localService && each.lang.startsWith(language)) ?? null;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(speech), { lang, voice }));
}
