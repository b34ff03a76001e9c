import "./styles/base.css";

document.documentElement.dataset.ready = "";
