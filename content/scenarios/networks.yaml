# What a small network is learning to predict from a few scaled inputs.
- story: A small network is learning to predict from a pump's readings whether it needs attention.
- story: A small network is learning to judge from a scan whether fruit is fit to sell.
- story: A small network is learning to forecast frost from the evening's weather.
- story: A small network is learning to spot fraud from the details of a payment.
- story: A small network is learning to tell from a sound clip whether someone is speaking.
