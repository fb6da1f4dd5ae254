export default {
  help: 'Ziehe vom größeren Feld zum kleineren, oder tippe im größeren nahe an die gemeinsame Kante. Ein zweites Mal entfernt das Zeichen.',
};
