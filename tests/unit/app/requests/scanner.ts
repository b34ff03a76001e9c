export default () => ({ askForCamera: () => true, choosePhotos: () => [] });
